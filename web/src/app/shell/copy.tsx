import { Check, Copy } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Button } from '../../kit';

/** A link to pass on, with a button that copies it. */
export function CopyField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // Plain HTTP on a local network has no clipboard API, and the older command works there.
      if (document.execCommand('copy')) setCopied(link);
    }
  };
  return (
    <div class="app-row">
      <input
        ref={field}
        class="app-grow"
        readOnly
        aria-label={label}
        value={link}
        onFocus={() => field.current?.select()}
      />
      <Button onClick={copy}>
        {copied === link ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
        <span aria-live="polite">{copied === link ? 'Copied' : 'Copy'}</span>
      </Button>
    </div>
  );
}

/** A link for a phone's camera. It is black on white in both themes, as scanners expect. */
export function QRCode({ link }: { link: string }) {
  const { data, size } = encode(link, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="app-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
