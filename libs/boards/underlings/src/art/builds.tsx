import type { ReactNode } from 'react';
import { type Breed, tails } from './breeds';
import { Head, WhelpHead } from './head';
import { Leg, type LimbProps, Wing } from './limbs';
import { type Coat, darken, ivory } from './palette';
import { disc, Line, Wash } from './pen';
import { Trunk, trunk, type TrunkShape } from './trunk';

export interface BuildProps {
  coat: Coat;
  breed: Breed;
  mood?: 'sly' | 'roaring' | 'serene';
  /** Worn on the head. */
  children?: ReactNode;
}

export function Ground() {
  return <ellipse cx={60} cy={110} rx={42} ry={5} fill="#00000026" stroke="none" />;
}

export function Body({
  shape,
  coat,
  breed: [, tail, marking],
}: BuildProps & { shape: TrunkShape }) {
  return (
    <Trunk shape={shape} coat={coat} marking={marking}>
      <path d={tails[tail]} fill={coat.wing} />
      <Wash d="M0 1V-9Q5-3 0 1Z" />
    </Trunk>
  );
}

const whelp = trunk([64, 96, 10], [82, 101, 7], [98, 96, 4.5], [103, 82, 2]);

export function Whelp({ coat, breed }: BuildProps) {
  return (
    <>
      <Wing at={[70, 77, 0.5, 14]} coat={coat} />
      <Wing at={[42, 77, -0.42, -20]} coat={coat} far />
      <Body shape={whelp} coat={coat} breed={breed} />
      <path d="M42 62C34 74 31 84 33 94C36 112 76 112 79 94C80 82 74 70 68 60Z" fill={coat.hide} />
      <Wash d="M45 66C32 88 38 106 53 107C68 106 68 84 60 66Z" fill={coat.belly} />
      <Line d="M41 84q11 4 23 0M40 92q12 4 25 0M43 100q10 3 20 0" color={darken(coat.belly)} />
      <Wash d="M42 62 37 72Q54 80 70 71C78 86 76 102 60 107Q76 106 79 94C80 82 74 70 68 60Z" />
      <path
        d="M37 76C33 83 41 90 45 85Q46 82 43 78M65 77C55 82 58 91 65 88Q70 86 72 81"
        fill={coat.hide}
      />
      <path
        d="M27 94C34 88 45 100 42 107C35 114 21 103 27 94ZM77 94C70 88 59 101 62 108C69 114 83 103 77 94Z"
        fill={coat.hide}
      />
      <Wash d={disc(35, 103, 3.6) + disc(69, 103.5, 3.6)} fill={coat.belly} />
      <Line
        d="M28.5 100h0M30 96h0M34 96h0M75.5 100h0M74 96.5h0M70 96.5h0"
        color={ivory}
        width={2.6}
      />
      <WhelpHead at={[55, 47]} coat={coat} horn={breed[0]} />
    </>
  );
}

const drake = trunk(
  [37, 44, 8],
  [38, 59, 11],
  [48, 75, 15],
  [66, 80, 16],
  [84, 79, 12],
  [100, 74, 7],
  [108, 60, 4],
  [104, 44, 2],
);

interface DrakeProps extends BuildProps {
  /** Drawn between the neck and the head. */
  mane?: ReactNode;
}

export function Drake({ coat, breed, mood, mane, children }: DrakeProps) {
  return (
    <>
      <Leg at={[37, 81, 1, 10]} coat={coat} kind="fore" far />
      <Leg at={[73, 81]} coat={coat} kind="hind" far />
      <Body shape={drake} coat={coat} breed={breed} />
      <Leg at={[51, 83]} coat={coat} kind="fore" />
      <Leg at={[88, 83]} coat={coat} kind="hind" />
      {mane}
      <Head at={[37, 41, 1.15, -4]} coat={coat} horn={breed[0]} mood={mood}>
        {children}
      </Head>
    </>
  );
}

const wyvern = trunk(
  [57, 34, 6],
  [61, 47, 6.5],
  [57, 60, 10],
  [57, 75, 13],
  [67, 89, 10],
  [82, 100, 6],
  [98, 102, 4],
  [106, 90, 2],
);

interface WyvernProps extends BuildProps {
  wing?: (props: LimbProps) => ReactNode;
}

export function Wyvern({
  coat,
  breed,
  mood = 'roaring',
  wing: Wings = Wing,
  children,
}: WyvernProps) {
  return (
    <>
      <Wings at={[52, 72, -0.92, 2]} coat={coat} far />
      <Leg at={[49, 86, 0.85, 6]} coat={coat} kind="hind" far />
      <Wings at={[65, 68, 0.96, -3]} coat={coat} />
      <Body shape={wyvern} coat={coat} breed={breed} />
      <Leg at={[65, 86, 0.9]} coat={coat} kind="hind" />
      <Head at={[57, 30, 0.9, 4]} coat={coat} horn={breed[0]} mood={mood}>
        {children}
      </Head>
    </>
  );
}

const wyrm = trunk(
  [38, 35, 7],
  [39, 52, 8],
  [25, 70, 9],
  [23, 90, 9.5],
  [41, 101, 9.5],
  [57, 86, 9],
  [63, 63, 8.5],
  [80, 52, 8],
  [92, 67, 7],
  [86, 89, 6],
  [94, 104, 4.5],
  [107, 100, 3],
  [109, 86, 2],
);

export function Wyrm({ coat, breed, mood, children }: BuildProps) {
  return (
    <>
      <Body shape={wyrm} coat={coat} breed={breed} />
      <Head at={[38, 33]} coat={coat} horn={breed[0]} mood={mood}>
        <path d="M-19 10Q-20 18-12 22Q-14 18-11 16L-7 18Q-9 15-7 12.5" fill={coat.crest} />
        {children}
      </Head>
    </>
  );
}
