// Package lab answers a designer's questions about any game, by having bots play it.
// The code is in its folders, and each imports only those below it:
//
//	scheduler    runs the studies stored in a database, here or on workers
//	figures      a quick run of bot games, to show beside playtests
//	experiment   checks a study, and runs its steps: report, compare, sweep and so on
//	studyfile    reads and writes study files
//	report       a study's results, as JSON, text, HTML and charts
//	wording      numbers and measures as they are written in sentences and tables
//	batch        plays a numbered part of a study, and totals its measures
//	sim          plays games between bots
//	stats        intervals, significance tests and ratings
package lab
