<case title="Step enters nested calls, and finish leaves each with its return value">
  <stop at="called" thread="3">
    <steps order="loose">
      <step to="growing">
        <value of="value" is="44"/>
      </step>
      <next to="nested">
        <value of="larger" is="49"/>
      </next>
      <step to="halving">
        <backtrace>
          <frame function="halve" at="halving"/>
          <frame function="grow" at="nested"/>
          <frame function="enter" at="called"/>
        </backtrace>
      </step>
      <next to="halved">
        <value of="half" is="24.5"/>
      </next>
      <finish to="nested grown" returns="24.75"/>
      <finish to="called stored" returns="148">
        <value of="start" is="44"/>
      </finish>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=192"/>
</case>
