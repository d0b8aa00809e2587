// The arcade, as a site for checks to visit.
import { copyArcade } from "./_built.ts";
import { openSite, type Site, siteForTests } from "./_site.ts";

export function openArcade(): Promise<Site> {
  return openSite(copyArcade);
}

export function arcadeForTests(): () => Site {
  return siteForTests(copyArcade);
}
