import com.ibm.icu.text.BreakIterator;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Locale;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.cn.smart.HMMChineseTokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Copies standard input, with a space wherever {@code smartcn} or {@code icu} cuts it. */
final class Peers {
  private Peers() {}

  private static BitSet smartcn(String text) throws IOException {
    BitSet cuts = new BitSet();
    try (Tokenizer tokenizer = new HMMChineseTokenizer()) {
      OffsetAttribute offsets = tokenizer.addAttribute(OffsetAttribute.class);
      tokenizer.setReader(new StringReader(text));
      tokenizer.reset();
      while (tokenizer.incrementToken()) {
        cuts.set(offsets.startOffset());
        cuts.set(offsets.endOffset());
      }
      tokenizer.end();
    }
    return cuts;
  }

  private static BitSet icu(String text) {
    BitSet cuts = new BitSet();
    BreakIterator words = BreakIterator.getWordInstance(Locale.CHINESE);
    words.setText(text);
    for (int cut = words.next(); cut != BreakIterator.DONE; cut = words.next()) {
      cuts.set(cut);
    }
    return cuts;
  }

  public static void main(String[] args) throws IOException {
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      BitSet cuts = args[0].equals("smartcn") ? smartcn(line) : icu(line);
      StringBuilder spaced = new StringBuilder(line);
      for (int cut = cuts.length() - 1; cut > 0; cut = cuts.previousSetBit(cut - 1)) {
        spaced.insert(cut, ' ');
      }
      out.println(spaced);
    }
  }
}
