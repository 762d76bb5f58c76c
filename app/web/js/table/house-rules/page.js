// Writing, publishing and moving to house rules.

import { h } from "../../dom.js";

export const houseRulesPage = async () => h("h1", "House rules");
