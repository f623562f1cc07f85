import { type Coat, darken, ivory, mix, shine } from './palette';
import { Line, type Placement, Put, Wash } from './pen';

export interface LimbProps {
  at: Placement;
  coat: Coat;
  /** On the far side of the body, and so in shadow. */
  far?: boolean;
}

/** Wings spread up and to the right of the shoulder. */
export function Wing({ at, coat, far }: LimbProps) {
  const tone = (color: string) => (far ? mix(color, '#4a0c3c', 10) : color);
  return (
    <Put at={at}>
      <path d="M7-37 5-46 13-40Z" fill={coat.horn} />
      <path
        d="M0 0Q5-18 8-38Q30-52 52-43Q41-35 50-20Q36-22 37-2Q25-11 19 6Q10 0 2 8Z"
        fill={tone(coat.wing)}
      />
      <Wash d="M9-37Q34-35 50-20Q47-21 44-20Q30-31 9-37Q29-23 37-2Q33-5 30-5Q23-22 9-37Q19-16 19 6Q10 0 2 8Z" />
      <Line d="M9-37Q34-35 50-20M9-37Q29-23 37-2M9-37Q19-16 19 6" />
      <path
        d="M-3 4Q4-14 5-38Q6-41 10-41Q30-52 52-43Q30-47 12-35Q11-12 5 6"
        fill={tone(coat.hide)}
        strokeWidth={2.4}
      />
    </Put>
  );
}

export function FeatheredWing({ at, coat }: LimbProps) {
  return (
    <Put at={at}>
      <path
        d="M0 4C-2-30 18-44 50-48Q52-38 40-33L50-32Q48-22 37-21L44-17Q39-10 29-11L33-5Q26 0 19-3L20 4Q10 8 0 4Z"
        fill={coat.wing}
      />
      <Wash d="M37-21 44-17Q39-10 29-11L33-5Q26 0 19-3L20 4Q10 8 0 4L18-22Z" fill="#6f8fd82e" />
      <Line d="M40-33 24-30M37-21 20-22M29-11 16-15M19-3 10-9" />
      <path
        d="M0 4C-2-24 10-36 30-42Q32-34 23-32Q28-24 18-22Q21-13 12-13Q13-2 0 4Z"
        fill={coat.belly}
        strokeWidth={2}
      />
    </Put>
  );
}

const legs = {
  fore: 'M-6-8C-10 2-3 12-4 20C-11 20-13 27-10 27H3C7 27 6 18 7 12Q11 2 8-7',
  hind: 'M3-11C-11-13-16 3-6 11Q-1 15-2 20C-11 20-13 27-10 27H5C8 27 10 19 11 14Q8 9 11 1',
};

/** A leg hangs from the origin, and its sole is 27 below. */
export function Leg({ at, coat, far, kind }: LimbProps & { kind: keyof typeof legs }) {
  return (
    <Put at={at}>
      <path d={legs[kind]} fill={far ? darken(coat.hide) : coat.hide} />
      <Wash d="M6 8Q4 22-1 25H-10V27H3C7 27 6 18 7 12Z" />
      {kind === 'hind' && !far && <Line d="M-8-2q1-5 6-6" color={shine} width={1.8} />}
      <path d="M-14 27q1-4 5-4v4ZM-7.5 27q1-4 5-4v4Z" fill={ivory} strokeWidth={1.8} />
    </Put>
  );
}
