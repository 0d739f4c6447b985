import { expect, type Locator, type Page } from '@playwright/test';
import { Table } from '../table/driver';

export const PASSWORD: string = 'a long enough password';

/** Uses the daily site on one device, as a person would. */
export class Reader {
  readonly table: Table;
  readonly dialog: Locator;
  readonly moves: Locator;

  constructor(readonly page: Page) {
    this.table = new Table(page);
    this.dialog = page.locator('dialog.dialog');
    this.moves = this.table.root.locator('dt:text-is("Moves") + dd');
  }

  button = (name: string): Locator => this.page.getByRole('button', { name, exact: true });

  async submit(form: 'Sign in' | 'Sign up', name: string, password = PASSWORD): Promise<void> {
    if (!(await this.dialog.isVisible())) await this.button(form).click();
    await this.dialog.getByLabel('Name').fill(name);
    await this.dialog.getByLabel('Password').fill(password);
    await this.dialog.getByRole('button', { name: form }).click();
  }

  async enter(form: 'Sign in' | 'Sign up', name: string): Promise<void> {
    await this.submit(form, name);
    await expect(this.page.getByRole('banner')).toContainText(`${name}Sign out`);
    await this.table.reaches('playing');
  }

  async signOut(): Promise<void> {
    await this.button('Sign out').click();
    await expect(this.button('Sign in')).toBeVisible();
  }

  async draw(times: number): Promise<void> {
    await this.table.reaches('playing');
    for (let drawn = 0; drawn < times; drawn++) {
      await this.table.settled();
      const { x, y } = await this.table.grip(this.table.slot('stock'));
      await this.page.mouse.click(x, y);
    }
  }

  async isAtMove(count: number): Promise<void> {
    await this.table.reaches('playing');
    await expect(this.moves).toHaveText(String(count));
  }
}
