<case title="Statics of one name in two files are told apart">
  <build>
    <source file="same_named_statics/second.cu"/>
  </build>
  <stop at="first_adjusted" thread="3">
    <backtrace>
      <frame function="adjust" at="first_adjusted"/>
      <frame function="apply" at="first_call"/>
    </backtrace>
    <value of="bias" is="41"/>
    <type of="bias" is="int"/>
    <value of="steps" is="{5, 6}"/>
    <value of="adjusted" is="9"/>
  </stop>
  <stop at="second_adjusted" thread="3">
    <backtrace>
      <frame function="adjust" at="second_adjusted"/>
      <frame function="apply" at="second_call"/>
    </backtrace>
    <value of="bias" is="2.5"/>
    <type of="bias" is="float"/>
    <value of="steps" is="{70, 80, 90}"/>
    <value of="adjusted" is="210"/>
  </stop>
  <output is="status=0"/>
  <output is="result=265"/>
</case>
