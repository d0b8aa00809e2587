// The level maker's page.
import { ChurnsBench } from "./churns/bench.ts";
import { openWorkshop } from "./workshop.ts";

openWorkshop([new ChurnsBench()]);
