package reprise.cli;

import picocli.CommandLine.Command;

/** {@code reprise fit}: the programs that write Reprise's fitted numbers. */
@Command(
    name = "fit",
    description = "Fits Reprise's own models on recordings, for its maintainers.",
    subcommands = {FitGunCommand.class, FitDangerCommand.class})
final class FitCommand {}
