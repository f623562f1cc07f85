import { Drake } from '../builds';
import { Head } from '../head';
import { Leg, Wing } from '../limbs';
import { darken, gold, ivory, lighten, pigments } from '../palette';
import { burst, Cord, disc, Line, type Placement, Put, Wash } from '../pen';
import { Trunk, trunk } from '../trunk';
import { dress, type Portrait } from './portrait';

const { red, yellow, blue, orange, green, purple, black, white } = pigments;

const bee = trunk(
  [36, 46, 8],
  [42, 59, 12],
  [56, 70, 17],
  [74, 77, 20],
  [92, 79, 13],
  [103, 76, 2],
);

function Cog({ at }: { at: Placement }) {
  return (
    <Put at={at}>
      <path d={burst(8, [10, 10, 7, 7])} fill={gold} />
      <path d={disc(0, 0, 2.5)} fill={black} />
    </Put>
  );
}

function Die({ at, pips }: { at: Placement; pips: string }) {
  return (
    <Put at={at}>
      <rect x={-11} y={-11} width={22} height={22} rx={4.5} fill={white} />
      <Line d="M9.5-7V7L7 9.5H-7" color="#d5cfdc" width={2.4} />
      <Line d={pips} width={4.2} />
    </Put>
  );
}

const heads = [
  [white, [29, 66, 0.66, -8], trunk([29, 66, 4], [36, 78, 5], [44, 87, 6], [56, 92, 7])],
  [black, [91, 66, -0.66, 8], trunk([64, 92, 7], [76, 87, 6], [84, 78, 5], [91, 64, 4])],
  [blue, [34, 38, 0.7], trunk([35, 38, 4], [43, 52, 5], [46, 70, 6], [55, 88, 7])],
  [green, [88, 38, -0.7], trunk([65, 88, 7], [74, 70, 6], [78, 52, 5], [88, 36, 4])],
  [red, [64, 25, 0.76, 6], trunk([64, 26, 5], [65, 42, 6], [59, 62, 7.5], [60, 90, 10])],
] as const;

export const fourLegged: Record<string, Portrait> = {
  // A bee, for the swarm.
  apiara: {
    sky: '#b96a2c',
    coat: dress(yellow, white, '#3b3549', black, lighten(yellow)),
    draw: (coat) => (
      <>
        <path
          d="M56 58C44 30 60 8 72 14S70 46 56 58ZM60 58C68 30 96 18 103 30S84 56 60 58Z"
          fill="#e9f8ff"
        />
        <Line d="M57 54Q60 34 67 21M63 55Q80 42 96 32M80 43l12 1M61 38l-4-10" color="#8cc3e0" />
        <Leg at={[42, 73, 0.7, 20]} coat={{ ...coat, hide: black }} kind="fore" />
        <Trunk shape={bee} coat={coat} marking="bands">
          <path d="M-4 2 1-14 4 2Z" fill={ivory} />
        </Trunk>
        <Leg at={[56, 83, 0.7]} coat={{ ...coat, hide: black }} kind="fore" />
        <Leg at={[80, 91, 0.7, -14]} coat={{ ...coat, hide: black }} kind="fore" />
        <Put at={[42, 56]}>
          <path d={burst(11, [16, 12])} fill={white} />
        </Put>
        <Head at={[36, 43, 1.05]} coat={coat}>
          <Line d="M-3-12Q-4-22-11-25M4-11Q6-22 2-29" width={2} />
          <path d={disc(-11, -25, 2.5) + disc(2, -29, 2.5)} fill={black} />
        </Head>
      </>
    ),
  },
  // A clockwork cat in black and white, the two jokers.
  artifeles: {
    sky: '#6fb8b0',
    coat: dress(white, black, black, gold, '#c9c6d6'),
    draw: (coat) => (
      <>
        <Put at={[76, 66, 1.05, 8]}>
          <path d="M-2 0V-15C-20-3-24-37-5-28L0-24 5-28C24-37 20-3 2-15V0Z" fill={gold} />
          <path d={disc(-10, -21, 2.6) + disc(10, -21, 2.6)} fill={white} />
        </Put>
        <Cog at={[72, 20, 0.8]} />
        <Drake coat={coat} breed={['ear', 'crystal', 'bands']}>
          <Cord d={disc(-4, -4, 6)} color={gold} width={1.4} />
          <Line d="M-16 0-29-5M-16 1H-30M-16 2-28 7" width={0.9} />
        </Drake>
        <Cog at={[84, 84, 0.95]} />
        <Cog at={[52, 79, 0.7, 20]} />
      </>
    ),
  },
  // A sun-maned lion, wading in the flood of red.
  delons: {
    sky: '#ffd98a',
    coat: dress(orange, red, red),
    draw: (coat) => (
      <>
        <Drake
          coat={coat}
          breed={['none', 'flame', 'stripes']}
          mood="roaring"
          mane={
            <Put at={[39, 42]}>
              <path d={burst(12, [33, 28, 22, 28])} fill={red} />
              <path d={burst(12, [17, 25])} fill={yellow} strokeWidth={2} />
            </Put>
          }
        />
        <path d="M12 106q8-8 16-2t16 0 16 0 16 0 16 0 16 2Q106 117 60 117T12 106Z" fill={red} />
        <Line d="M28 110h10M52 112h14M80 110h10" color={yellow} width={2} />
      </>
    ),
  },
  // Five heads, one for each element that she collects.
  tiamat: {
    sky: '#d9c3f0',
    coat: dress(red, purple, gold),
    draw: (coat) => (
      <>
        <Wing at={[70, 100, 0.76, 6]} coat={coat} />
        <Wing at={[50, 100, -0.76, -6]} coat={coat} />
        {heads.map(([hide, at, shape]) => (
          <g key={hide}>
            <Trunk shape={shape} coat={{ ...coat, hide }} marking="scales" />
            <Head
              at={at}
              coat={{ ...coat, hide, wing: gold }}
              horn="swept"
              mood={hide === red ? 'roaring' : 'sly'}
            />
          </g>
        ))}
        <path d="M50 78C34 88 36 110 60 110S86 88 70 78" fill={red} />
        <Wash d="M52 80Q44 106 60 108T68 80Q60 76 52 80Z" fill={ivory} />
        <Line d="M52 87q8 3 17 0M51 94q9 3 18 0M53 101q7 3 14 0" color={darken(ivory)} />
        <Leg at={[44, 91, 0.75]} coat={coat} kind="fore" />
        <Leg at={[76, 91, -0.75]} coat={coat} kind="fore" />
      </>
    ),
  },
  // Luck, with dice that fall as she pleases.
  tyche: {
    sky: '#3f9168',
    coat: dress(purple, orange, yellow, gold),
    draw: (coat) => (
      <>
        <Drake coat={coat} breed={['ram', 'star', 'diamonds']} mood="serene" />
        <Die at={[82, 40, 1.15, 18]} pips="M-5-6h0M-5 0h0M-5 6h0M5-6h0M5 0h0M5 6h0" />
        <Die at={[22, 97, 1.15, -14]} pips="M-5-5h0M-5 5h0M0 0h0M5-5h0M5 5h0" />
      </>
    ),
  },
};
