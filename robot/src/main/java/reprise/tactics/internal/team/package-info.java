/** Team play. In: a turn's messages. Out: the teammates' reports, and ours for them. */
package reprise.tactics.internal.team;
