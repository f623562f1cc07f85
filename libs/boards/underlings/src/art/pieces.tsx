import type { Temperature } from '@turnstone/underlings';
import { memo } from 'react';
import { Gem } from './element';
import { darken, elementColors, gold, ink, ivory, pigments, shine, wood } from './palette';
import { type ArtProps, burst, Cord, disc, Line, Picture, Put, repeat, Wash } from './pen';

const straw = '#e0b562';

export const TowerArt = memo(function TowerArt({ className }: ArtProps) {
  return (
    <Picture grid={100} className={className}>
      <path d="M50 4q6-3 10 0t9 1q-4 6-9 4t-10 1Z" fill={pigments.red} />
      <Line d="M50 3V16" width={2} />
      <path d="M14 95Q20 83 50 83T86 95Q50 100 14 95Z" fill="#7fb069" />
      <path d="M37 50H63L67 90Q50 95 33 90Z" fill={pigments.white} />
      <path d="M34 36 50 13 66 36V42H34Z" fill="#5a86c9" />
      <Wash d="M50 13 66 36V42H55Z" />
      <path d="M28 35h8v5h5v-5h7v5h4v-5h7v5h5v-5h8V47L64 54H36L28 47Z" fill={pigments.white} />
      <Wash d="M64 35h8V47L64 54 67 90 57 92 56 59 36.5 58V54H57L64 47Z" />
      <Line d="M30 47H70M38 66h5M57 74h6M36 79h4M56 63h4" color="#b3abbd" />
      <path d="M47 68v-5a3 3 0 0 1 6 0v5Z" fill={gold} />
      <path d="M44 92V82a6 6 0 0 1 12 0V92Z" fill={wood} />
      <path d={disc(29, 88, 5) + disc(72, 89, 4)} fill="#4f9153" />
    </Picture>
  );
});

export const BagArt = memo(function BagArt({ className }: ArtProps) {
  return (
    <Picture grid={100} outline={4.4} className={className}>
      <path d="M24 22Q50 8 76 22L60 40H40Z" fill={darken(wood)} />
      <Put at={[24, 10, 1, -15]}>
        <Gem color="red" />
      </Put>
      <Put at={[55, 3, 1, 20]}>
        <Gem color="blue" />
      </Put>
      <Put at={[39, 5]}>
        <Gem color="yellow" />
      </Put>
      <path
        d="M37 41 22 22Q31 20 36 26Q50 21 62 26Q69 20 78 22L63 41C80 50 89 68 86 81C83 98 17 98 14 81C11 68 20 50 37 41Z"
        fill="#c08650"
      />
      <Wash d="M63 41C80 50 89 68 86 81C83 96 30 98 18 87C60 94 86 78 56 42Z" />
      <Line d="M30 54q-7 8-8 17" color={shine} width={4} />
      <Line d="M42 46l-4 9M42 30l3 8M57 30l-2 8" color={darken(wood)} width={2} />
      <Put at={[48, 71]}>
        <Wash d={burst(4, [15, 5])} fill={ivory} />
      </Put>
      <Cord d="M36 41Q50 46 64 41Q74 46 73 58M64 41Q62 52 65 62" color={gold} width={3.5} />
    </Picture>
  );
});

export const DeckArt = memo(function DeckArt({ className }: ArtProps) {
  const card = 'h54q6 0 6 6v76q0 6-6 6h-54q-6 0-6-6v-76q0-6 6-6Z';
  return (
    <Picture grid={100} className={className}>
      <path d={`M26 9${card}`} fill={ivory} />
      <path d={`M21 3${card}`} fill="#3f4c94" />
      <Line
        d={repeat(7, (row) => `M21 ${15 + row * 10}${'a5.4 5 0 0 0 10.8 0'.repeat(5)}`)}
        color="#ffffff24"
      />
      <Line d="M25 8H71q0 5 5 5V81q-5 0-5 5H25q0-5-5-5V13q5 0 5-5Z" color={gold} width={1.6} />
      <path
        d="M40 46 34 30Q25 36 24 52Q29 48 31 56Q35 52 40 58ZM56 46 62 30Q71 36 72 52Q67 48 65 56Q61 52 56 58Z"
        fill="#d18a35"
      />
      <path d="M48 31c7 0 12 12 12 20a12 12 0 0 1-24 0c0-8 5-20 12-20Z" fill={gold} />
      <Line d="M37 48l5 4 5-6 6 6 6-5" width={1.6} />
      <Wash d="M48 15l3 5-3 5-3-5ZM48 69l3 5-3 5-3-5Z" fill={gold} />
    </Picture>
  );
});

export const NestArt = memo(function NestArt({ className }: ArtProps) {
  return (
    <Picture grid={100} className={className}>
      <Cord d="M14 66 4 59M86 66l10-8M18 82 7 85M82 82l11 4" color={wood} />
      <path d="M9 67C9 47 91 47 91 67C91 101 9 101 9 67Z" fill={straw} />
      <path d="M21 65C21 55 79 55 79 65S21 75 21 65Z" fill="#74492b" strokeWidth={2} />
      <Wash d="M21 65C21 55 79 55 79 65C68 60 32 60 21 65ZM10 73C18 99 82 99 90 73C76 90 24 90 10 73Z" />
      <Line
        d="M12 68q12 12 34 11M36 84q26 2 46-12M18 81q12 9 30 8M56 78q20-1 31-13M58 88q14-1 23-8M17 60q10-6 24-6M58 54q16 1 25 6"
        color={wood}
        width={2}
      />
      <Line d="M22 72q12 5 26 4M50 81q12 0 20-4M24 82l8 2" color={ivory} width={1.4} />
      <path d="M72 75q0-11 13-11-1 11-13 11Z" fill={pigments.green} />
    </Picture>
  );
});

function Signboard({ fill }: { fill: string }) {
  return (
    <>
      <Cord d="M13 12 24 4 35 12" color={straw} width={0.8} />
      <rect x={3} y={11} width={42} height={34} rx={6} fill={wood} />
      <rect x={6} y={14} width={36} height={28} rx={3.5} fill={fill} stroke="none" />
    </>
  );
}

/** A bell, rung to call handlers out. */
export const ReadyRoomArt = memo(function ReadyRoomArt({ className }: ArtProps) {
  return (
    <Picture grid={48} outline={2.6} className={className}>
      <Signboard fill={ivory} />
      <path d={disc(24, 37, 2.5) + disc(24, 18.5, 1.5)} fill={wood} />
      <path d="M14 35C19 31 15 20 24 20S29 31 34 35Z" fill={gold} />
      <Line d="M13 21q-3 3-3 7M35 21q3 3 3 7" width={1.6} />
    </Picture>
  );
});

/** A steaming mug. */
export const BreakRoomArt = memo(function BreakRoomArt({ className }: ArtProps) {
  return (
    <Picture grid={48} outline={2.6} className={className}>
      <Signboard fill="#3f4c94" />
      <Cord d="M30 28c8-1 7 8-1 7" color={ivory} width={1.4} />
      <path d="M14 26H30V33q0 6-6 6H20q-6 0-6-6Z" fill={ivory} />
      <Line d="M19 22q-2-2 0-3t0-3M25 22q-2-2 0-3t0-3" color={ivory} width={1.6} />
    </Picture>
  );
});

interface TemperatureProps extends ArtProps {
  temperature: Temperature;
}

/** A flame, a snowflake and a pair of scales, none of them shaped like an element. */
export const TemperatureIcon = memo(function TemperatureIcon({
  temperature,
  className,
}: TemperatureProps) {
  return (
    <Picture grid={24} outline={2} className={className}>
      {temperature === 'warm' && (
        <>
          <path
            d="M12 22C3 22 2 13 6 7L8.5 10Q8 4 14 1.5Q13 7 16.5 10L19 7C22 14 21 22 12 22Z"
            fill="#f2622e"
          />
          <Wash d="M12 21C6 20 9 15 12 12C13 15 19 20 12 21Z" fill={elementColors.yellow} />
        </>
      )}
      {temperature === 'cool' &&
        (
          [
            [ink, 3.8],
            ['#8fd6ff', 2],
          ] as const
        ).map(([color, width]) =>
          [0, 60, 120].map((turn) => (
            <Put key={color + String(turn)} at={[12, 12, 1, turn]}>
              <Line d="M0-10V10M-3-8 0-5.5 3-8M-3 8 0 5.5 3 8" color={color} width={width} />
            </Put>
          )),
        )}
      {temperature === 'neutral' && (
        <>
          <path d="M11 3h2v2h7v2h-7V19l4 2.5H7L11 19V7H4V5h7Z" fill="#c9c0ae" />
          <path d="M5 7 8.5 14H1.5ZM19 7l3.5 7h-7Z" fill="none" stroke="#8f8778" strokeWidth={1} />
          <path d="M1.5 14h7a3.5 3 0 0 1-7 0M15.5 14h7a3.5 3 0 0 1-7 0" fill="#c9c0ae" />
        </>
      )}
    </Picture>
  );
});

/** A rosette with a pennant; a crown would be mistaken for a seat's emblem. */
export const LeaderArt = memo(function LeaderArt({ className }: ArtProps) {
  return (
    <Picture grid={48} outline={2.6} className={className}>
      <path d="M14 28 8 43l7-1 4 4 5-13 5 13 4-4 7 1-6-15Z" fill={pigments.red} />
      <Put at={[24, 20]}>
        <path d={burst(12, [18, 15])} fill={gold} />
        <path d={disc(0, 0, 12)} fill={ivory} stroke="#c2862a" />
        <path d="M-4-6Q0-8 2-5T8-4Q6 2 2 1T-4 1Z" fill={pigments.red} strokeWidth={2} />
        <Line d="M-4.5-7V8" width={2} />
      </Put>
    </Picture>
  );
});
