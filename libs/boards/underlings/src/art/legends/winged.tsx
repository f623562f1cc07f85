import { Wyvern } from '../builds';
import { Gem } from '../element';
import { FeatheredWing, type LimbProps, Wing } from '../limbs';
import { darken, gold, ink, ivory, lighten, pigments, shine } from '../palette';
import { burst, Cord, disc, Line, type Placement, Put, Wash } from '../pen';
import { dress, type Portrait } from './portrait';

const { red, yellow, blue, orange, green, purple, black, white } = pigments;

function ButterflyWing({ at }: LimbProps) {
  return (
    <Put at={at}>
      <path d="M0 0C20-12 46-6 40 12Q38 18 41 27Q33 20 26 22C12 23 4 12 0 0Z" fill={red} />
      <path d="M0 0C4-34 30-52 50-48C56-28 40-2 0 0Z" fill={orange} />
      <Wash d="M6-5C12-28 28-40 40-39C42-24 30-9 6-5Z" fill={yellow} />
      <path d={disc(31, -28, 5) + disc(26, 8, 5)} fill={white} strokeWidth={2.4} />
      <Wash d={disc(46, -43, 2) + disc(46, -33, 1.7) + disc(42, -22, 1.5)} fill={white} />
    </Put>
  );
}

function RainbowWing({ at }: LimbProps) {
  return (
    <Put at={at}>
      {[purple, blue, green, yellow, orange, red].map((color, index) => (
        <Put key={color} at={[0, 0, 0.72 + index * 0.06, 108 - index * 17]}>
          <path d="M0 0C-10-26-10-48 0-60C10-48 10-26 0 0Z" fill={color} />
          <Line d="M0-18V-48" color={shine} width={1.6} />
        </Put>
      ))}
    </Put>
  );
}

function BoneWing({ at, coat }: LimbProps) {
  return (
    <Put at={at}>
      <path
        d="M0 0 8-38 51-43 40-35 46-31 41-28 49-20 34-22 37-3 27-12 24-5 21-11 18 6 10-3 2 8Z"
        fill={coat.wing}
      />
      <Wash d="M25-26l5 2-1 5-4-2ZM31-38l5 1-3 3Z" fill={ink} />
      <Cord
        d="M1 0 8-38Q30-50 51-43M8-38Q34-35 49-20M8-38Q29-23 37-3M8-38Q18-16 18 6"
        color={ivory}
        width={1.3}
      />
    </Put>
  );
}

/** Held low, to leave the moon in view. */
function LoweredWing({ at: [x, y, scale = 1], coat }: LimbProps) {
  return <Wing at={[x, y + 12, scale]} coat={coat} />;
}

function Minion({ at }: { at: Placement }) {
  return (
    <Put at={at}>
      <path d="M0-20C-7-20-8-12-5-9Q-9-6-9 0H9Q9-6 5-9C8-12 7-20 0-20Z" fill={purple} />
      <Wash d={disc(0, -13, 4)} fill={ink} />
      <Line d="M-1.7-13h0M1.7-13h0" color="#b6ff9c" width={2} />
    </Put>
  );
}

export const winged: Record<string, Portrait> = {
  // An angel, for the mixing of white.
  aerillia: {
    sky: '#8fd0f2',
    coat: dress(white, white, gold, gold, lighten(yellow)),
    draw: (coat) => (
      <Wyvern coat={coat} breed={['none', 'flame', 'scales']} wing={FeatheredWing} mood="serene">
        <Cord d="M-15-21a14 4.5 0 1 0 0-.01" color={yellow} width={3} />
      </Wyvern>
    ),
  },
  // A monarch, in both senses, who claims everybody's best dragon.
  aerystrasza: {
    sky: '#ffe3c2',
    coat: dress(orange, white, white),
    draw: (coat) => (
      <Wyvern coat={coat} breed={['none', 'spade', 'diamonds']} wing={ButterflyWing} mood="sly">
        <path d="M-8-11-12-25-4-19 2-29 7-18 16-23 11-8Q2-13-8-11Z" fill={gold} />
        <Wash d={disc(1.5, -16, 2.4)} fill={red} />
      </Wyvern>
    ),
  },
  // A skeleton that raises underlings.
  keldroth: {
    sky: '#2f5a48',
    coat: dress(black, green, green, purple),
    draw: (coat) => (
      <>
        <Wyvern
          coat={{ ...coat, hide: '#e4e0cc', belly: black }}
          breed={['ram', 'flame', 'stripes']}
          wing={BoneWing}
        >
          <Wash d={disc(-4, -4, 5.6) + disc(-22, -2.5, 2)} fill={ink} />
          <Wash d={disc(-4.5, -4, 2.4)} fill="#9dff80" />
        </Wyvern>
        <Minion at={[15, 106, 0.95]} />
        <Minion at={[31, 114, 1.1]} />
        <Minion at={[88, 116, 1.1]} />
      </>
    ),
  },
  // The night, which sends every handler indoors.
  vadrenox: {
    sky: '#5563b8',
    coat: dress('#45405c', purple, blue, '#cfd8ff', '#8580ad'),
    draw: (coat) => (
      <>
        <Wash d={disc(60, 42, 33)} fill="#fff6d6" />
        <Wash d={disc(79, 22, 4) + disc(38, 46, 3) + disc(45, 17, 2.5)} fill="#e6d7a8" />
        <Wyvern coat={coat} breed={['bull', 'moon', 'spots']} wing={LoweredWing}>
          <Wash d="M-9-3.5 1-7.5C2 0-6 1-9-3.5Z" fill="#5ff0ff" />
        </Wyvern>
      </>
    ),
  },
  // A prism, with an income of every colour.
  whyte: {
    sky: '#4b4566',
    coat: dress(white, lighten(blue), white, lighten(blue), '#dcd8f0'),
    draw: (coat) => (
      <Wyvern
        coat={coat}
        breed={['crystal', 'crystal', 'diamonds']}
        wing={RainbowWing}
        mood="sly"
      />
    ),
  },
  // A thief on a hoard of other people's elements.
  ignatius: {
    sky: '#8c2b33',
    coat: dress(yellow, orange, red, black),
    draw: (coat) => (
      <>
        <Wyvern coat={coat} breed={['swept', 'flame', 'stripes']} mood="sly">
          <path d="M-12-7Q-2-13 12-5L20-10 19-3 22 3 12-1Q-4 6-12-2Z" fill={ink} stroke="none" />
          <Wash d="M-8-4Q-4-8 1-5Q-3 1-8-4Z" fill="#fff" />
          <Wash d={disc(-4.5, -4, 1.7)} fill={ink} />
        </Wyvern>
        <path
          d="M8 110Q14 96 26 96Q32 84 46 87Q58 78 70 87Q84 84 92 97Q106 97 112 110Q60 121 8 110Z"
          fill={gold}
        />
        <Line
          d="M18 106q3 2 6 0M42 110q3 2 6 0M72 111q3 2 6 0M96 106q3 2 6 0M44 92q3 2 6 0M72 92q3 2 6 0"
          color={darken(gold)}
        />
        <Put at={[24, 95, 0.8, -15]}>
          <Gem color="blue" />
        </Put>
        <Put at={[49, 89, 0.9]}>
          <Gem color="red" />
        </Put>
        <Put at={[77, 91, 0.8, 12]}>
          <Gem color="green" />
        </Put>
        <Put at={[14, 84]}>
          <Wash d={burst(4, [6, 1.6])} fill={white} />
        </Put>
      </>
    ),
  },
};
