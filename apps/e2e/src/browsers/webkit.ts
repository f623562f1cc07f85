import { Builder } from 'selenium-webdriver';
import { freePort } from '../../../../tools/src/harness/free-port';
import { waitFor } from '../../../../tools/src/harness/timeouts';
import { Program } from '../../../../tools/src/harness/program';

/** Safari's engine, as WebKitGTK's MiniBrowser, which its driver starts with `--automation`. */
export async function openWebKit() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // A virtual screen has no graphics card, and painting without one is quicker than imitating it.
  const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const server = new Program(process.env.WEBKIT_DRIVER, [`--port=${port}`], { env });
  await waitFor('WebKit’s driver', () => fetch(`${url}/status`).catch(() => false));
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser', timeouts: { pageLoad: 30_000 } })
    .build();
  const frame = driver.manage().window();
  const evaluate = (script, ...given) => driver.executeScript(script, ...given);
  const inside = () => evaluate(() => ({ width: innerWidth, height: innerHeight }));

  return {
    evaluate,
    goto: (address) => driver.get(address),
    click: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    async resize({ width, height }) {
      const toolbar = (await frame.getRect()).height - (await inside()).height;
      await frame.setRect({ width, height: height + toolbar });
    },
    async close() {
      await driver.quit();
      server.signal('SIGTERM');
    },
  };
}
