// The plugin in scripts/game-icons.mjs serves these modules.
declare module 'game-icons/*' {
  const path: string;
  export default path;
}
