// The level maker's page.
import { workOffline } from "../shell/offline.ts";
import { BoardEditor } from "./board/editor.ts";
import { ChurnsEditor } from "./churns/editor.ts";
import { startMaker } from "./maker.ts";

startMaker([new BoardEditor(), new ChurnsEditor()]);
workOffline();
