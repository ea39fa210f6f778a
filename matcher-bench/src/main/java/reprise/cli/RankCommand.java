package reprise.cli;

import picocli.CommandLine.Command;

/** {@code reprise rank}. */
@Command(name = "rank")
final class RankCommand {}
