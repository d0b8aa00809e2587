// The level maker's page.
import { BoardBench } from "./board/bench.ts";
import { ChurnsBench } from "./churns/bench.ts";
import { openWorkshop } from "./workshop.ts";

openWorkshop([new BoardBench(), new ChurnsBench()]);
