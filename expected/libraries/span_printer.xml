<case title="A Python pretty-printer can follow a span into each device memory">
  <needs toolkit="12.4"/>
  <script file="span_printer/printer.py"/>
  <stop at="stored" thread="3">
    <printed of="local" is="span of 3: 44, -41, 700"/>
    <printed of="shared" is="span of 2: 103, 203"/>
    <printed of="global" is="span of 1: 123"/>
    <printed of="empty" is="empty span"/>
    <value of="own" is="{44, -41, 700}"/>
  </stop>
  <stop at="stored" thread="31">
    <printed of="local" is="span of 3: 72, -41, 700"/>
    <printed of="shared" is="span of 2: 131, 231"/>
  </stop>
  <output is="status=0"/>
  <output is="result=370"/>
</case>
