package reprise.cli;

import picocli.CommandLine.Command;

/** {@code reprise tune}. */
@Command(name = "tune")
final class TuneCommand {}
