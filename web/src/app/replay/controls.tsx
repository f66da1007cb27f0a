import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon, Pause, Play } from 'lucide-preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../kit';

const playbackTime = 900;

interface ControlsProps {
  step: number;
  steps: number;
  /** The steps between whole decisions. */
  stops: readonly number[];
  onStep(step: number): void;
}

/** Steps, scrubs or plays through a game. The arrow keys, Home and End work anywhere that has no use for them. */
export function Controls({ step, steps, stops, onStep }: ControlsProps) {
  const [playing, setPlaying] = useState(false);
  const previous = stops.findLast((stop) => stop < step) ?? 0;
  const next = stops.find((stop) => stop > step) ?? (stops.length > 0 ? steps : Math.min(step + 1, steps));
  const go = (to: number) => {
    setPlaying(false);
    onStep(to);
  };
  useEffect(() => {
    if (!playing) return;
    if (step >= steps) return setPlaying(false);
    const timer = setTimeout(() => onStep(next), playbackTime);
    return () => clearTimeout(timer);
  }, [playing, step, next]);
  useLayoutEffect(() => {
    const key = (event: KeyboardEvent) => {
      const to = { ArrowLeft: previous, ArrowRight: next, Home: 0, End: steps }[event.key];
      const taken = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      if (to === undefined || taken || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      go(to);
    };
    addEventListener('keydown', key);
    return () => removeEventListener('keydown', key);
  });
  const playOrPause = () => {
    if (!playing) onStep(step >= steps ? 0 : next);
    setPlaying(!playing);
  };
  const button = (Picture: LucideIcon, label: string, onClick: () => void) => (
    <Button kind="quiet" aria-label={label} onClick={onClick}>
      <Picture size={20} aria-hidden />
    </Button>
  );
  return (
    <div class="table-prompt replay-controls">
      <div class="app-row">
        {button(ChevronFirst, 'To the start', () => go(0))}
        {button(ChevronLeft, 'Back', () => go(previous))}
        {button(playing ? Pause : Play, playing ? 'Pause' : 'Play', playOrPause)}
        {button(ChevronRight, 'Forward', () => go(next))}
        {button(ChevronLast, 'To the end', () => go(steps))}
      </div>
      <p role="status">
        Move <b>{step}</b> of {steps}
      </p>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={steps}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
