// Sums up the test runners' reports, and repeats Jest's failures, which a long log buries.
// The argument is the number of checks that failed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const files = existsSync('reports') ? readdirSync('reports') : [];
const read = (pattern) =>
  files
    .filter((file) => pattern.test(file))
    .map((file) => JSON.parse(readFileSync(`reports/${file}`, 'utf8')));

let [passed, failed] = [0, 0];
for (const report of read(/^jest-.*\.json$/)) {
  passed += report.numPassedTests;
  failed += report.numFailedTests + report.numRuntimeErrorTestSuites;
  for (const { status, name, message } of report.testResults) {
    if (status === 'failed') console.log(`\nFAILED: ${name}\n${message}`);
  }
}
for (const { stats } of read(/^playwright.*\.json$/)) {
  passed += stats.expected;
  failed += stats.unexpected + stats.flaky;
}

// Lint, or a runner that crashed, fails with no test to show for it.
failed = Math.max(failed, Number(process.argv[2]));
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
