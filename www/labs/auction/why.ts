import type { Auction, AuctionLab } from "./types.ts";

export function explainOutcome(lab: AuctionLab, { report }: Auction, bidder: number): void {
  lab.why(`The outcome for ${report.outcome[bidder]?.name}`, lab.ask("outcome", { bidder }));
}
