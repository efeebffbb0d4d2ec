<case title="A header's function stops in each file that includes it">
  <build>
    <source file="several_files/second.cu"/>
  </build>
  <stop at="clamped" thread="3">
    <backtrace>
      <frame function="clamp_to" at="clamped"/>
      <frame function="first" at="first_call"/>
    </backtrace>
    <value of="limit" is="60"/>
    <value of="excess" is="11"/>
    <value of="raised" frame="1" is="71"/>
  </stop>
  <stop at="clamped" thread="3" hit="2">
    <backtrace>
      <frame function="clamp_to" at="clamped"/>
      <frame function="second" at="second_call"/>
    </backtrace>
    <value of="limit" is="200"/>
    <value of="excess" is="62"/>
    <value of="doubled" frame="1" is="262"/>
  </stop>
  <output is="status=0"/>
  <output is="result=462"/>
</case>
