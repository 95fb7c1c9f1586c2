// One process and one of each browser for all the tests: a browser is slow to start.
import "./agreement_test";
import "./editing_test";
import "./files_test";
import "./game_test";
import "./history_test";
import "./input_test";
import "./judge_test";
import "./jugs_test";
import "./link_test";
import "./maze_test";
import "./page_test";
import "./pinned_links_test";
import "./roles_test";
import "./search_test";
import "./touch_test";
import { closeWhenDone } from "./suite";

await closeWhenDone();
