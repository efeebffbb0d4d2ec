<case title="A condition that names an unknown symbol is an error, and does not crash the debugger">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="weighed" thread="3">
    <value of="weight">
      <on thread="3" is="47"/>
      <on thread="5" is="51"/>
    </value>
    <value of="seed" is="41"/>
    <locals is="lane weight"/>
  </stop>
  <breakpoint at="weighed" if="absent == 51" refused="yes"/>
  <breakpoint at="weighed" if="weight == 51" hits="1" thread="5"/>
  <output is="status=0"/>
  <output is="result=1927"/>
</case>
