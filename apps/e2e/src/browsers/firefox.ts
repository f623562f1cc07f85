import { launch } from 'puppeteer-core';

export async function openFirefox() {
  const browser = await launch({ browser: 'firefox', executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  return {
    evaluate: (script, ...given) => page.evaluate(script, ...given),
    goto: (address) => page.goto(address),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    resize: (size) => page.setViewport(size),
    close: () => browser.close(),
  };
}
