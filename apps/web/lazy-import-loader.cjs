// Next knows which files a lazy import needs only where it is written inside `dynamic()`. So that the
// boards need not know of Next, this puts each of their imports there. It still gives its module, and
// gains `Files`: a component that draws nothing, but has the first HTML name those files.

const LAZY_IMPORT = /\(\) => import\('[^']+'\)/g;

const PRELUDE = `
import nextDynamic from 'next/dynamic';
function withFiles(define, plain) {
  let load;
  const Files = define((taken) => {
    load = taken;
    return async () => () => null;
  });
  return Object.assign(load, { Files, plain });
}`;

// Next doesn't look for one `dynamic()` behind another, such as for a board's texts. It does look
// behind a plain import, so code keeps that too, though nothing calls it.
const wrapped = (lazyImport) =>
  `withFiles((take) => nextDynamic(take(${lazyImport})), ${lazyImport.includes('.json') ? 0 : lazyImport})`;

// On the source's first line, so that its lines keep their numbers.
module.exports = (source) => PRELUDE.replaceAll('\n', '') + source.replace(LAZY_IMPORT, wrapped);
