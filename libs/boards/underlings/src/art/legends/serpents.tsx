import { Body } from '../builds';
import { Head } from '../head';
import { gold, ivory, pigments, shine, wood } from '../palette';
import { burst, Cord, disc, Line, Put, Wash } from '../pen';
import { Trunk, trunk } from '../trunk';
import { dress, type Portrait } from './portrait';

const { red, blue, orange, green, purple, black, white } = pigments;

const twin = trunk([38, 36, 6], [40, 52, 7], [28, 70, 8], [27, 90, 9], [43, 101, 9], [64, 98, 9]);
const ringHead = trunk([68, 28, 7.5], [87, 37, 8.5], [97, 60, 9], [88, 86, 9.5], [58, 98, 9]);
const ringTail = trunk(
  [64, 98, 9],
  [34, 88, 8.5],
  [22, 64, 7],
  [28, 44, 5],
  [42, 38, 3.5],
  [58, 38, 2],
);
const coil = trunk(
  [64, 30, 7],
  [86, 39, 8],
  [97, 62, 9],
  [88, 90, 9],
  [58, 102, 8.5],
  [28, 97, 7],
  [15, 80, 4],
  [19, 62, 2],
);
const sage = trunk(
  [42, 34, 7],
  [43, 51, 8],
  [29, 70, 9],
  [29, 93, 9],
  [54, 104, 8],
  [86, 104, 6],
  [105, 94, 4],
  [108, 78, 2],
);
const neck = trunk([40, 34, 8], [44, 52, 9], [33, 74, 10], [36, 102, 10]);
const hump = trunk([58, 102, 8], [61, 78, 8], [75, 66, 8], [88, 79, 7], [87, 100, 7]);
const fluke = trunk([96, 94, 4], [103, 76, 4], [101, 54, 2]);

export const serpents: Record<string, Portrait> = {
  // A head at each end, for the trade, and the key that releases an egg.
  cordath: {
    sky: '#f6dfa8',
    coat: dress(green, purple, purple, black),
    draw: (coat) => (
      <>
        {[coat, dress(purple, green, green, black)].map((half, side) => (
          <Put key={side} at={side ? [120, 0, -1] : [0, 0]}>
            <Trunk shape={twin} coat={half} marking="diamonds" />
            <Head at={[36, 35, 0.95]} coat={half} horn="swept" mood={side ? 'roaring' : 'sly'} />
          </Put>
        ))}
        <rect x={55} y={88} width={10} height={23} rx={3} fill={gold} />
        <Cord d={`${disc(60, 58, 5.5)}M60 64V83h5M60 77h4`} color={gold} width={2.8} />
      </>
    ),
  },
  // An ouroboros, as much warm as cool.
  draceutrum: {
    sky: '#efe6f7',
    coat: dress(red, white, white),
    draw: (coat) => (
      <>
        <Trunk shape={ringHead} coat={coat} marking="scales" />
        <Head at={[68, 29, 0.92, 0]} coat={coat} horn="swept" mood="roaring" />
        <Trunk shape={ringTail} coat={{ ...coat, hide: blue }} marking="scales" />
        <rect x={55} y={86} width={10} height={24} rx={3} fill={gold} />
        <path d={disc(60, 64, 14)} fill={blue} />
        <Wash d="M60 50a7 7 0 0 1 0 14 7 7 0 0 0 0 14 14 14 0 0 0 0-28Z" fill={red} />
        <Wash d={disc(60, 57, 2.2) + disc(60, 71, 2.2)} fill={white} />
      </>
    ),
  },
  // A seer, who looks into the deck.
  lusura: {
    sky: '#4a2f78',
    coat: dress(green, purple, purple, gold),
    draw: (coat) => (
      <>
        <Body shape={coil} coat={coat} breed={['antler', 'moon', 'spots']} />
        <path d="M42 97 47 86H69L74 97Z" fill={gold} />
        <path d={disc(58, 68, 22)} fill="#d9b8ff" />
        <Wash d="M75 54A22 22 0 1 1 39 79C58 90 78 76 75 54Z" />
        <Line d="M43 61q3-7 10-10" color="#fff" width={3} />
        <path d="M44 69Q58 54 72 69Q58 82 44 69Z" fill={white} strokeWidth={2.4} />
        <Wash d={disc(58, 68, 6)} fill={purple} />
        <Line d="M58 65v6" width={3} />
        <Head at={[62, 32, 0.93, -3]} coat={coat} horn="antler" mood="serene" />
        <Put at={[24, 40]}>
          <Wash d={burst(4, [7, 2])} fill={ivory} />
        </Put>
      </>
    ),
  },
  // Old Father Time, who hurries and delays incubation.
  norruth: {
    sky: '#bfe0c0',
    coat: dress(purple, orange, green),
    draw: (coat) => (
      <>
        <Body shape={sage} coat={coat} breed={['ram', 'spade', 'scales']} />
        <Put at={[78, 68]}>
          <path d="M-14-25C-16-8-3-5-3 0S-16 8-14 25H14C16 8 3 5 3 0S16-8 14-25Z" fill="#f1fbff" />
          <Wash
            d="M-11-14H11Q7-7 1-2V13Q10 16 13 25H-13Q-10 16-1 13V-2Q-7-7-11-14Z"
            fill={orange}
          />
          <Cord d="M-18-26V26M18-26V26" color={wood} width={1.6} />
          <Cord d="M-19-27H19M-19 27H19" color={gold} width={4.5} />
        </Put>
        <Head at={[41, 32, 1.05]} coat={coat} horn="ram">
          <path
            d="M-23 8C-28 20-18 26-23 38Q-14 35-13 28L-10 32Q-3 22-4 10Q-14 11-23 8Z"
            fill={white}
          />
          <Line d="M-18 15q0 6 1 10M-11 15v7" color="#bdb6cc" />
          <path d="M-12-6Q-8-14 6-9Q4-5-2-7Z" fill={white} strokeWidth={2} />
        </Head>
      </>
    ),
  },
  // A sea serpent, on the flood of blue.
  xandus: {
    sky: '#c8ecf5',
    coat: dress(blue, black, black, white),
    draw: (coat) => (
      <>
        <Body shape={fluke} coat={coat} breed={['fin', 'fin', 'scales']} />
        <Trunk shape={hump} coat={coat} marking="stripes" />
        <Trunk shape={neck} coat={coat} marking="stripes" />
        <Head at={[40, 33, 1.1, 4]} coat={coat} horn="fin" mood="roaring" />
        <path
          d="M11 88q9 2 13-7 1 13 13 11 7-1 10-7 2 10 13 9 8-1 11-8 2 9 12 8 8-1 11-9 4 7 15 3A56 56 0 0 1 11 88Z"
          fill="#2560b8"
        />
        <Line
          d="M17 91q5-1 7-4 6 12 22 4 10 11 25 1 11 10 23-1 4 2 9 1"
          color={white}
          width={2.2}
        />
        <Line d="M38 104q5 3 10 0M56 109q5 3 10 0M73 104q5 3 10 0" color={shine} width={1.8} />
      </>
    ),
  },
};
