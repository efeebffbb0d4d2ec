<case title="A Python pretty-printer is used for a complex number wherever it is held">
  <script file="complex_printer/printer.py"/>
  <stop at="computed" thread="3">
    <printed of="start" is="44-2.5i"/>
    <printed of="precise" is="0.125+44i"/>
    <printed of="tone.phase" is="50+7.5i"/>
    <printed of="roots[0]" is="44+2.5i"/>
    <printed of="*last" is="-44+2.5i"/>
    <value of="tone.pitch" is="440"/>
    <type of="start" is="Complex"/>
  </stop>
  <stop at="computed" thread="31">
    <printed of="start" is="72-2.5i"/>
  </stop>
  <output is="status=0"/>
  <output is="result=54"/>
</case>
