import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { Builder, By, until } from 'selenium-webdriver';
import { freePort } from '../../cli/launcher/free-port';
import { type Desk, stop } from './desk';

const WAIT_MS = 90_000;

export const BROWSERS = {
  firefox: {
    program: 'geckodriver',
    capabilities: { browserName: 'firefox' },
  },
  webkit: { program: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

/** Keeps what the page throws from here on. WebDriver cannot run a script before the page's own. */
const WATCH = `window.thrown = [];
  addEventListener('error', ({ message }) => thrown.push(message));
  addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));`;

export async function openTab(name: keyof typeof BROWSERS, { env }: Desk, origin: string) {
  const { program, capabilities } = BROWSERS[name];
  const server = `http://127.0.0.1:${await freePort()}`;
  const child = spawn(program, [`--port=${new URL(server).port}`], { env, stdio: 'ignore' });
  await expect(() => fetch(`${server}/status`)).toPass({ timeout: WAIT_MS });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(server)
    .withCapabilities(capabilities)
    .build()
    .catch((error) => stop(child).then(() => Promise.reject(error)));
  await driver.manage().window().setRect({ width: 1400, height: 1000 });

  const find = (xpath: string) => driver.wait(until.elementLocated(By.xpath(xpath)), WAIT_MS);
  return {
    version: (await driver.getCapabilities()).getBrowserVersion(),
    /** With nothing stored, but for a login. */
    async open(address: string, token?: string) {
      await driver.get(`${origin}/favicon.svg`);
      await driver.executeScript(
        'localStorage.clear(); Object.assign(localStorage, arguments[0])',
        token ? { language: 'ko', token } : { language: 'ko' },
      );
      await driver.get(origin + address);
      await driver.executeScript(WATCH);
    },
    see: (text: string) => find(`//body//*[text()[contains(., '${text}')]]`),
    async press(label: string) {
      const named = `[normalize-space() = '${label}' or @aria-label = '${label}']`;
      await (await find(`//*[self::button or self::label][not(@disabled)]${named}`)).click();
    },
    /** For a file's field, the text is its path. */
    type: async (label: string, text: string) =>
      (await find(`//*[self::input or self::textarea][@aria-label = '${label}']`)).sendKeys(text),
    thrown: (): Promise<string[]> => driver.executeScript('return window.thrown'),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(() => stop(child)),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
