# The keys that name fonts, each in another way. The test adds the fonts' files.
title: Lettering
looks:
  all: {font: fonts/body.ttf}
  cards: {bold_font: heavy.ttf, title_font: Display}
