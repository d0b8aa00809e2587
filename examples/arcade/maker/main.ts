// The level maker's page.
import { workOffline } from "../shell/offline.ts";
import { BoardBench } from "./board/bench.ts";
import { ChurnsBench } from "./churns/bench.ts";
import { openWorkshop } from "./workshop.ts";

openWorkshop([new BoardBench(), new ChurnsBench()]);
workOffline();
