/**
 * An author's project. A robot's name comes in, and a project that builds goes out. The subpackage
 * {@code pack} turns a project into what the author hands in.
 */
package reprise.bench.project;
