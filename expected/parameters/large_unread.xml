<case title="A large struct parameter can be read, though the code ignores it or goes through a reference">
  <stop at="stored" thread="3">
    <value of="spare" is="{entries = {51, 52, 0 &lt;repeats 38 times>}}"/>
    <value of="alias" is="{entries = {41, 42, 43, 0 &lt;repeats 37 times>}}"/>
  </stop>
  <stop at="ignored" thread="3">
    <value of="passed" is="{entries = {3, 8, 0 &lt;repeats 38 times>}}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=229"/>
</case>
