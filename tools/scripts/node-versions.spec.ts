import { readFileSync } from 'node:fs';
import semver from 'semver';

const read = (file) => readFileSync(file, 'utf8');
const admitted = JSON.parse(read('package.json')).engines.node;
const { packages } = JSON.parse(read('package-lock.json'));

/** These ask for Node 22, but do no harm on 20. */
const FINE_ON_20 = [
  // Never loaded: only Nest's validator of uploads and `prisma dev` use them.
  'file-type',
  '@prisma/streams-local',
  // Only `npm run lint` has them, and it passes on 20.19.
  'hashery',
  'hookified',
  'qified',
  'strip-json-comments',
];

/** npm leaves an optional package out where it doesn't fit. */
const excluding = (versions) =>
  Object.entries(packages)
    .filter(
      ([, { engines, optional }]) => !optional && !semver.subset(versions, engines?.node ?? '*'),
    )
    .map(([path]) => path.split('node_modules/').at(-1));

it.each(admitted.split(' || '))('no dependency excludes a Node of %s', (versions) => {
  const excused = semver.intersects(versions, '20') ? FINE_ON_20 : [];

  expect(excluding(versions).sort()).toEqual(excused.toSorted());
});

it('admits Node 20.19, and the Node of the image and of the workflow', () => {
  const [build, image] = read('Dockerfile').match(/(?<=^FROM node:)\d+/gm);
  const [workflow] = read('.github/workflows/ci.yml').match(/(?<=node-version: )\d+/);

  const used = ['20.19.0', build, image, workflow];

  expect(used.filter((version) => !semver.subset(version, admitted))).toEqual([]);
});
