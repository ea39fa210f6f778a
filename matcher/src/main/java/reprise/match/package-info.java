/** The frame log and its matchers, for those who study or build pattern guns. Stable API. */
package reprise.match;
