// The arcade, as a site for checks to visit.
import { buildArcade } from "../arcade/build.ts";
import { openSite, type Site, siteForTests } from "./_site.ts";

export function openArcade(): Promise<Site> {
  return openSite(buildArcade);
}

export function arcadeForTests(): () => Site {
  return siteForTests(buildArcade);
}
