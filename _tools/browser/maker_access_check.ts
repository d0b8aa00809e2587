// The level maker's accessibility, on both benches and in each kind of verdict.
import { arcadeForTests, DESK, PHONE } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import { resize, verdict } from "./_maker.ts";

const arcade = arcadeForTests();

for (
  const [screen, { width }] of Object.entries({ desk: DESK, phone: PHONE })
) {
  Deno.test(`the level maker passes axe on a ${screen}`, async () => {
    await using visit = await arcade().visit("maker/", {
      phone: screen === "phone",
    });
    const { page } = visit;
    await page.click("#share");
    await audit(page, width);

    await resize(page, 24, 4);
    await page.click("#clear");
    await page.click("#zoom-in");
    await verdict(page);
    await audit(page, width);

    await page.click("#make-milk-churns");
    await page.selectOption("#churn-count", "5");
    await page.fill("#target", "w".repeat(200));
    await verdict(page);
    await audit(page, width);
  });
}
