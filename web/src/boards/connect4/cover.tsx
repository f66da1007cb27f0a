const rows = ['....X..', '..OXO..', '.OXOX..', 'OXXOXO.'];
const fills: Record<string, string> = { X: '#d9503f', O: '#efc23d', '.': '#16304f' };

export default function Cover() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill="#27507f" />
      {rows.flatMap((row, y) =>
        [...row].map((disc, x) => (
          <circle key={`${x} ${y}`} cx={17 + x * 21} cy={18 + y * 21} r="8.5" fill={fills[disc]} />
        )),
      )}
    </svg>
  );
}
