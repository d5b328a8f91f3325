import { test as base } from './fixtures';
import { button } from './locators';
import { createProject } from './projects';

export const test = base.extend<{ openProject: (tracks: object[], fields?: object) => Promise<string> }>({
  openProject: ({ member, page }, use) =>
    use(async (tracks, fields) => {
      const id = await createProject(member, tracks, fields);
      await page.goto(`/daw/pro/${id}`);
      await button(page, '렌더링').waitFor();
      return id;
    }),
});
