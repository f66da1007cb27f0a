export default function Cover() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true" font-family="Fraunces, serif" font-weight="600">
      <rect width="160" height="100" fill="#2b5a43" />
      {['J', 'Q', 'K'].map((rank, i) => (
        <g key={rank} transform={`rotate(${(i - 1) * 17} 80 150)`}>
          <rect x="59" y="17" width="42" height="60" rx="5" fill="#fdf6e6" stroke="#1c3d2d" />
          <text x="76" y="55" font-size="26" text-anchor="middle" fill={i === 1 ? '#a3201d' : '#2a2118'}>
            {rank}
          </text>
        </g>
      ))}
    </svg>
  );
}
