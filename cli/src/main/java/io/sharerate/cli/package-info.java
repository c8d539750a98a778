/** The command line: a client of the HTTP API, and the commands of the local stack. */
package io.sharerate.cli;
