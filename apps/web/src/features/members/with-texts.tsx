import { Suspense, type ReactNode } from 'react';
import { WithMessages } from '../../games';
import { memberTexts } from './texts';

export function WithMemberTexts(props: { fallback?: ReactNode; children: ReactNode }) {
  return (
    <Suspense fallback={props.fallback}>
      <WithMessages of={memberTexts}>{props.children}</WithMessages>
    </Suspense>
  );
}
