import type { Rating } from '@turnstone/contracts';

export const pointsText = ({ points, provisional }: Rating) => `${points}${provisional ? '?' : ''}`;

export const changeText = (change: number) => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
