import { filesIn } from './page-loads';

it('finds each built file that a browser would fetch for a page, once', () => {
  const html = `<link rel="preload" as="script" href="/_next/static/a.js"/>
    <link rel="stylesheet" href="/_next/static/b.css"/><link rel="icon" href="/icon.svg"/>
    <script src="/_next/static/a.js" async=""></script>
    <script src="/_next/static/polyfills.js" noModule=""></script>`;

  expect(filesIn(html)).toEqual(['/_next/static/a.js', '/_next/static/b.css']);
});

it('refuses a page without scripts, whose load would measure too little', () => {
  expect(() => filesIn('<p>One moment')).toThrow('no script');
});
