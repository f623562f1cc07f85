import type { Suit } from '@turnstone/cards';
import { inks } from './inks';
import { BothEnds } from './sheet';
import { SuitSign } from './signs';

interface Livery {
  robe: string;
  trim: string;
  hair: string;
}

const liveries: Record<Suit, Livery> = {
  S: { robe: '#2a4a86', trim: '#c8281f', hair: '#4a4450' },
  H: { robe: '#c8281f', trim: '#2a4a86', hair: '#d9953a' },
  C: { robe: '#23684c', trim: '#7b3a78', hair: '#7a4a28' },
  D: { robe: '#dd6a24', trim: '#14656c', hair: '#9c3f1c' },
};

const figures = { J: Jack, Q: Queen, K: King };

const outline = {
  stroke: inks.black,
  strokeWidth: 1.4,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;

/** A double-headed figure. Each half is drawn around x = 0, from y = 20 down to the belt at 140. */
export function Court({ rank, suit }: { rank: keyof typeof figures; suit: Suit }) {
  const Figure = figures[rank];
  const livery = liveries[suit];
  return (
    <g {...outline}>
      <rect x="47" y="18" width="106" height="244" rx="6" fill={inks.parchment} />
      <BothEnds>
        <g transform="translate(100)">
          <Figure {...livery} />
        </g>
      </BothEnds>
      <path d="M47 135h106v10H47Z" fill={inks.gold} />
      <path d="M55 140h90" stroke={livery.trim} strokeWidth="4" strokeDasharray="0 9" />
      <circle cx="100" cy="140" r="15" fill={inks.paper} />
      <g stroke="none">
        <SuitSign suit={suit} x={100} y={140} size={19} />
      </g>
    </g>
  );
}

/** The upper half of a figure alone. */
export function Bust({ rank, suit }: { rank: keyof typeof figures; suit: Suit }) {
  const Figure = figures[rank];
  return (
    <g {...outline}>
      <Figure {...liveries[suit]} />
    </g>
  );
}

function King({ robe, trim, hair }: Livery) {
  return (
    <>
      <path d="M-17 55c-8 12-4 22-9 30-2 8 8 10 12 5h28c4 5 14 3 12-5-5-8-1-18-9-30Z" fill={hair} />
      <Robe robe={robe} trim={trim} />
      <path
        d="M-14 92-33 98c1 18 8 29 15 40h12ZM14 92l19 6c-1 18-8 29-15 40H6Z"
        fill={inks.paper}
      />
      <path d="M-25 103v4m6 5v4m3 7v4M25 103v4m-6 5v4m-3 7v4" strokeWidth="2.4" />
      <Face />
      <path
        d="M-15 75c2 6 5 8 8 8Q0 92 7 83c3 0 6-2 8-8 4 16-5 27-15 35-10-8-19-19-15-35Z"
        fill={hair}
      />
      <path d="M0 80c-4-3-7 3-12 2 3 5 9 4 12 1 3 3 9 4 12-1-5 1-8-5-12-2Z" fill={hair} />
      <path d="M-18 53-24 32l13 10L0 27l11 15 13-10-6 21Z" fill={inks.gold} />
      <path d="M-18 51h36v7h-36Z" fill={trim} />
      <Jewel x={-24} y={31} fill={inks.paper} />
      <Jewel x={0} y={26} fill={inks.paper} />
      <Jewel x={24} y={31} fill={inks.paper} />
      <Jewel x={0} y={43} fill={robe} />
      <path d="M36 104V42l4.5-11L45 42v62Z" fill="#e3e8ee" />
      <path d="M40.5 44v58" strokeWidth=".8" />
      <path d="M31 103h19v5h-7v22h-5v-22h-7Z" fill={inks.gold} />
      <Fist x={40.5} y={118} />
    </>
  );
}

function Queen({ robe, trim, hair }: Livery) {
  return (
    <>
      <path
        d="M0 45c-22 0-23 20-22 31 0 10-9 16-6 28h56c3-12-6-18-6-28 1-11 0-31-22-31Z"
        fill={hair}
      />
      <Robe robe={robe} trim={trim} />
      <path d="M-24 97C-22 126 22 126 24 97l-8-2h-32Z" fill={inks.gold} />
      <path d="M-6 86v7l-11 3c3 20 31 20 34 0L6 93v-7Z" fill={inks.skin} />
      <path
        d="M-9 97q9 12 18 0"
        fill="none"
        stroke={trim}
        strokeWidth="3"
        strokeDasharray="0 4.2"
      />
      <Face />
      <path d="M-4 83q2-2.5 4-1 2-1.5 4 1-4 4.5-8 0Z" fill={inks.red} stroke="none" />
      <path d="M0 55c-3 7-10 9-17 13-2-12 3-19 17-19s19 7 17 19C10 64 3 62 0 55Z" fill={hair} />
      <path
        d="M-16 53-21 37q8 7 11-3 6 5 10-5 4 10 10 5 3 10 11 3l-5 16q-16-6-32 0Z"
        fill={inks.gold}
      />
      <Jewel x={0} y={27} fill={inks.paper} />
      <Jewel x={0} y={43} fill={trim} />
      <path d="M-39 128V74" strokeWidth="2.4" />
      <path d="M-39 100q-11-4-10-15 10 3 10 15Zm0-6q9-3 9-12-9 3-9 12Z" fill="#4d9560" />
      <path d="M-39 77c-10 0-11-12-9-21l5 5 4-9 4 9 5-5c2 9 1 21-9 21Z" fill={robe} />
      <Fist x={-39} y={118} />
    </>
  );
}

function Jack({ robe, trim, hair }: Livery) {
  return (
    <>
      <path d="M-17 55c-6 8-4 18-7 24 0 7 8 8 12 5h24c4 3 12 2 12-5-3-6-1-16-7-24Z" fill={hair} />
      <Robe robe={robe} trim={trim} />
      <path d="m-32 99 11-3 48 42H10Z" fill={inks.gold} />
      <path d="M-9 87-21 97l11 8L0 98l10 7 11-8L9 87Z" fill={inks.paper} />
      <Face />
      <path d="M-4 83q4 2.5 8-.5" fill="none" />
      <path d="M-6 46C-14 28-28 24-44 29c8 3 8 7 14 8-1 5 10 12 24 9Z" fill={inks.paper} />
      <path d="M-8 45q-10-12-26-15" fill="none" strokeWidth=".8" />
      <path d="M-18 56c-12-8 0-18 20-19s30 11 16 19Z" fill={robe} />
      <path d="M-18 53q18-4 36 0v7q-18-4-36 0Z" fill={trim} />
      <Jewel x={-11} y={53} fill={inks.gold} />
      <path d="M38 136V50h4v86Z" fill={inks.gold} />
      <path d="M40 25q10 16 3 26h-6q-7-10 3-26Z" fill="#e3e8ee" />
      <path d="M35 51h10l3 13-8-3-8 3Z" fill={trim} />
      <Fist x={40} y={118} />
    </>
  );
}

function Robe({ robe, trim }: Omit<Livery, 'hair'>) {
  return (
    <>
      <path d="M-53 140v-15c0-19 17-27 39-32h28c22 5 39 13 39 32v15Z" fill={robe} />
      <path d="M-14 93h28l3 47h-34Z" fill={trim} />
      <path
        d="M-37 104q9 12 8 31M-45 111q7 10 6 24M37 104q-9 12-8 31M45 111q-7 10-6 24"
        fill="none"
        stroke={inks.gold}
      />
    </>
  );
}

function Face() {
  return (
    <>
      <path d="M-15 55h30v18c0 11-7 18-15 18s-15-7-15-18Z" fill={inks.skin} />
      <path d="M-9.5 77h0m19 0h0" stroke="#f3b39c" strokeWidth="6" />
      <path d="M-10 66q3.5-2.5 7 0m6 0q3.5-2.5 7 0M.5 70l2 7h-3.5" fill="none" strokeWidth="1.1" />
      <path d="M-6.5 70h0m13 0h0" strokeWidth="3.4" />
    </>
  );
}

function Jewel({ x, y, fill }: { x: number; y: number; fill: string }) {
  return <circle cx={x} cy={y} r="3" fill={fill} strokeWidth="1" />;
}

function Fist({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x="-7" y="-7" width="14" height="14" rx="5" fill={inks.skin} />
      <path d="M-3-2.300h6M-3 2.300h6" strokeWidth=".8" />
    </g>
  );
}
