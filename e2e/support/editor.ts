import { test as base } from './fixtures';
import { type ApiUser, createProject, createUser, grantPlan } from './projects';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const slider = (scope, name) => scope.getByRole('slider', { name, exact: true });
export const track = (page, name) => page.getByRole('group', { name, exact: true });

export const test = base.extend<
  { openProject: (tracks: object[], fields?: object) => Promise<string> },
  { member: ApiUser }
>({
  /** One paying account for each worker, since granting a plan takes seconds. */
  member: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project, workerIndex }) => {
      const member = await createUser(project.use.baseURL, { 'x-forwarded-for': `10.5.0.${workerIndex % 256}` });
      await grantPlan(member.email);
      await use(member);
    },
    { scope: 'worker' },
  ],
  openProject: async ({ member, context, page }, use) => {
    await context.addInitScript((token) => location.host && localStorage.setItem('token', token), member.token);
    await use(async (tracks, fields) => {
      const id = await createProject(member, tracks, fields);
      await page.goto(`/daw/pro/${id}`);
      await button(page, '렌더링').waitFor();
      return id;
    });
  },
});
