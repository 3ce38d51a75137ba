package org.hmmseg.bench;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes JMH's arguments, and prints each benchmark's best pass as bench/report.py reads it. */
public final class Rows {
  private record Case(String feature, String workload) {}

  private Rows() {}

  public static void main(String[] args) throws CommandLineOptionException, RunnerException {
    PrintStream rows = System.out;
    System.setOut(System.err); // IK prints as it loads
    CommandLineOptions options = new CommandLineOptions(args);
    VerboseMode verbosity = options.verbosity().orElse(VerboseMode.SILENT);
    Runner runner =
        new Runner(options, OutputFormatFactory.createFormatInstance(System.err, verbosity));
    Map<Case, Double> ours = new HashMap<>();
    for (RunResult result : runner.run()) {
      Case timed = describe(result.getParams());
      String tool = result.getParams().getParam("tool");
      double speed =
          result.getSecondaryResults().get("megabytesPerSecond").getStatistics().getMax();
      if (tool.equals(Analysis.OURS)) {
        ours.put(timed, speed);
      } else {
        rows.printf(Locale.ROOT, "%s\t%s\t%s\t%.2f\t%.2f%n", timed.feature(), tool,
            timed.workload(), ours.get(timed), speed);
      }
    }
  }

  private static Case describe(BenchmarkParams params) {
    String method = params.getBenchmark().replaceAll(".*\\.", "");
    String file = Path.of(params.getParam("file")).getFileName().toString();
    return new Case(
        method + ", fields up to " + params.getParam("length"), file.replace(".txt", ""));
  }
}
