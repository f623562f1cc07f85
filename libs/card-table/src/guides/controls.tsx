import { useArticle } from '@turnstone/ui/guides';
import type { ReactNode } from 'react';

/** How to use the table, which is the same in every trick-taking game. `children` add to it. */
export function Controls({ children }: { children: ReactNode }) {
  const { section, text } = useArticle('cardGuides');
  return (
    <>
      {section('controls')}
      <ul>
        <li>{text('controls.play')}</li>
        <li>{children}</li>
        <li>{text('controls.ahead')}</li>
        <li>{text('controls.keyboard')}</li>
      </ul>
    </>
  );
}
