package reprise.cli;

import picocli.CommandLine.Command;

/** {@code reprise package}. */
@Command(name = "package")
final class PackageCommand {}
