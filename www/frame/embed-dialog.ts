import type { Handle } from "./dialogs.ts";
import { shareDialog } from "./share-dialog.ts";
import type { Workbench } from "./workbench.ts";

export const embedDialog = (bench: Workbench, _: Handle): Promise<() => unknown> => shareDialog(bench);
